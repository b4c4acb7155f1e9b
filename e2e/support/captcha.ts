import { expect } from '@playwright/test';

export async function answerCaptcha(page, error = 0) {
  const input = page.getByLabel(/^Captcha: what is/);
  await expect(input).toHaveValue('');
  const [first, second] = (await page.getByText(/^Captcha: what is/).textContent()).match(/\d+/g).map(Number);
  await input.fill(String(first + second + error));
}
