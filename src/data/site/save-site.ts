import { resolveSite, type SavedSite, type Site, type SiteTextName } from '#config/site-config.ts';
import { siteConfig } from '#config/site.ts';
import type { Theme } from '#config/theme.ts';
import type { SiteSettings } from '#domain/site-settings.ts';
import { drawSitePictures } from '#lib/draw-site-pictures.ts';
import { adminQuery } from '../admin/admin-query.ts';
import { adminRest, adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import { ApiError, noReply, unwrap } from '../api-error.ts';
import type { Json } from '../database.types.ts';
import { uploadPicture } from '../pictures/upload-picture.ts';
import type { StoredText } from './site-texts.ts';

/** Null brings a setting's default back. */
export type SiteChanges = { [Name in keyof SiteSettings]?: SiteSettings[Name] | null };

// A form starts from what it is first given, so no older reply is kept for it.
export const savedSiteQuery = { ...adminQuery<Required<SavedSite>>('get_site'), gcTime: 0 };
export const storedTextQuery = (name: SiteTextName) => ({
  ...adminQuery<StoredText>('get_site_text', { p_name: name }),
  gcTime: 0,
});

async function downloadLogo({ supabaseUrl, logo }: Site) {
  if (!logo) return undefined;
  const reply = await fetch(supabaseUrl + logo).catch((error: Error) => {
    throw noReply(error.name);
  });
  if (!reply.ok)
    throw new ApiError(reply.status, 'storage_failed', 'The logo cannot be read. Upload it again.');
  return reply.blob();
}

const lookOf = ({ name, headline, tagline, logo, theme }: Site) =>
  JSON.stringify([name, headline, tagline, logo, theme]);

const saveSettings = (changes: SiteChanges) =>
  adminRpc<Required<SavedSite>>('admin_save_site', { p_settings: changes as Json });

/** The build's own pictures show the default look, so that needs none. */
async function drawnFor(site: Site): Promise<SiteChanges> {
  if (lookOf(site) === lookOf(resolveSite({ ...siteConfig, name: '' }, {})))
    return { mark: null, icon_192: null, icon_512: null, icon_square: null, share_card: null };
  const { mark = null, files } = await drawSitePictures(site, await downloadLogo(site));
  const paths = Object.entries(files).map(async ([name, file]) => [name, await uploadPicture(file)] as const);
  return { mark, ...Object.fromEntries(await Promise.all(paths)) };
}

/** Gives its failure instead of throwing it, since what the pictures follow has been saved by now. */
async function redrawPictures() {
  try {
    await saveSettings(await drawnFor(resolveSite(siteConfig, await adminRpc<SavedSite>('get_site'))));
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

const savedToast = (title: string, failure?: Error) =>
  failure
    ? {
        title: `${title}, but not its icons`,
        description: `Save again to draw them. ${failure.message}`,
        destructive: true,
      }
    : { title };

export const useSaveIdentity = () =>
  useAdminMutation({
    mutationFn: (changes: SiteChanges) => saveSettings(changes).then(redrawPictures),
    success: (failure) => savedToast('Identity saved', failure),
    failure: 'Identity not saved',
  });

export const useSaveTheme = () =>
  useAdminMutation({
    mutationFn(theme: Theme) {
      // One statement, so that visitors never get half a theme.
      const rows = Object.entries(theme).map(([name, value]: [string, string]) => ({ name, value }));
      return unwrap(adminRest.from('app_theme').upsert(rows, { onConflict: 'name' })).then(redrawPictures);
    },
    success: (failure) => savedToast('Theme saved', failure),
    failure: ({ message }) => ({
      title: 'Theme not saved',
      description: `Only this page shows the new colours. ${message}`,
    }),
  });

/** `replaces` is the time of the version that was edited, or '' if there was none. Without it, any is replaced. */
export const useSaveSiteText = (name: SiteTextName) =>
  useAdminMutation({
    mutationFn: ({ body, replaces }: { body?: string; replaces?: string }) =>
      adminRpc<StoredText>('admin_save_site_text', { p_name: name, p_body: body, p_replaces: replaces }),
    success: { title: 'Text saved' },
  });
