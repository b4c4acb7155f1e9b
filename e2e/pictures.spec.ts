import { measurePicture } from '../supabase/functions/upload-picture/measure-picture.ts';
import { png } from '../tests/support/pictures.ts';
import { openAdmin } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, field } from './support/locators.ts';

test.use({ siteOptions: { seed: 'empty' } });

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><script>alert(1)</script>
  <circle cx="5" cy="5" r="4" fill="teal"/></svg>`;

async function choose(page, name, mimeType, content) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles({ name: 'picture', mimeType, buffer: Buffer.from(content) });
}

test('uploaded pictures are resized and shown, and a broken one is not', async ({ page, site }) => {
  const category = await site.addCategory('Writing');
  const { id } = await site.addTool({ name: 'Quill', category_id: category.id });
  await openAdmin(page, site, 'tools');
  await button(page, 'Edit Quill').click();

  await choose(page, 'Upload a logo', 'image/png', '<html>');
  await expect(dialog(page).getByRole('alert')).toContainText('cannot read the file');
  await choose(page, 'Upload a logo', 'image/svg+xml', SVG);
  await expect(field(page, 'Logo URL')).toHaveValue(/\.webp$/);
  await choose(page, 'Upload a screenshot', 'image/png', png(2880, 4000));
  await expect(field(page, 'Screenshot URL')).toHaveValue(/\.webp$/);
  await button(page, 'Update Tool').click();
  await expect(dialog(page)).toBeHidden();

  await page.goto(`/tool/${id}`);
  const { logo } = await site.toolNamed('Quill');
  await expect(page.locator(`img[src$="${logo}"]`)).toHaveJSProperty('naturalWidth', 256);
  const screenshot = page.getByRole('img', { name: 'A picture of Quill' });
  await expect(screenshot).toHaveJSProperty('naturalWidth', 1440);
  await expect(screenshot).toHaveJSProperty('naturalHeight', 900);

  // The second would be an outside request, and this site is offline.
  for (const image of ['/missing.png', 'https://quill.example/card.png']) {
    const other = await site.addTool({ image });
    await page.goto(`/tool/${other.id}`);
    await expect(page.getByRole('button', { name: `Bookmark ${other.name}` })).toBeVisible();
    await expect(page.getByRole('img', { name: /^A picture of/ })).toHaveCount(0);
  }
});

test('the server reads the size of each kind of picture that a browser writes', async ({ page }) => {
  await page.goto('about:blank');
  for (const [extension, type, quality, alpha] of [
    ['jpg', 'image/jpeg', 0.8, false],
    ['png', 'image/png', 1, true],
    ['webp', 'image/webp', 0.8, true],
    ['webp', 'image/webp', 1, false],
  ]) {
    const address = await page.evaluate(
      ([kind, level, hasAlpha]) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 70 });
        canvas.getContext('2d', { alpha: hasAlpha });
        return canvas.toDataURL(kind, level);
      },
      [type, quality, alpha],
    );
    const bytes = Buffer.from(address.split(',')[1], 'base64');
    expect(measurePicture(bytes)).toEqual({ extension, width: 300, height: 70 });
  }
});
