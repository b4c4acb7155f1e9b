import { ImageOff } from 'lucide-react';
import { Screenshot } from '#components/screenshot.tsx';
import { ToolLogo } from '#components/tool-logo.tsx';
import { findBrandLogo } from '#domain/brand-logos.ts';
import { PictureField } from '#entities/pictures/picture-field.tsx';
import type { ToolFields } from './bind-fields.ts';

const FRAMES = {
  logo: { width: 256, height: 256 },
  screenshot: { width: 1440, height: 900, cutsFoot: true },
};

/** `url` is the tool's address, once it has settled. */
export function LogoField({ fields, url = '' }: { fields: ToolFields; url?: string }) {
  const { name, logo } = fields.values;
  const brand = findBrandLogo(url);
  const offer = brand && brand.logo !== logo && (
    <button
      type="button"
      className="link inline-flex min-h-6 items-center gap-1.5"
      onClick={() => fields.set({ logo: brand.logo })}
    >
      <img src={brand.logo} alt="" className="size-4 rounded-[24%]" />
      Use the bundled icon
    </button>
  );

  return (
    <PictureField
      noun="logo"
      frame={FRAMES.logo}
      address={logo}
      onAddress={(address) => fields.set({ logo: address })}
      className="sm:col-span-2"
      hint={offer || 'Left empty, the logo service or the first letter stands in.'}
      preview={
        (name || url || logo) && (
          <div role="img" aria-label="Logo preview">
            <ToolLogo tool={{ name, url, logo: logo.trim() }} className="size-10 text-lg" />
          </div>
        )
      }
      {...fields.bind('logo')}
    />
  );
}

const NO_PREVIEW = (
  <div
    role="img"
    aria-label="This picture cannot be shown"
    title="This picture cannot be shown"
    className="grid aspect-video h-10 place-items-center rounded-box border text-muted"
  >
    <ImageOff size={16} />
  </div>
);

export function ScreenshotField({ fields }: { fields: ToolFields }) {
  const { image } = fields.values;
  return (
    <PictureField
      noun="screenshot"
      frame={FRAMES.screenshot}
      address={image}
      onAddress={(address) => fields.set({ image: address })}
      className="sm:col-span-2"
      hint="Shown on the tool’s page, cut to 16:9."
      preview={
        image && (
          <Screenshot
            address={image.trim()}
            alt="Screenshot preview"
            className="h-10 rounded-box"
            fallback={NO_PREVIEW}
          />
        )
      }
      {...fields.bind('image')}
    />
  );
}
