import { readToolPage } from '../../supabase/functions/_shared/server/pages/read-tool-page.ts';

export const read = (html, url = 'https://quill.example/') =>
  readToolPage({ url, status: 200, headers: new Headers(), body: new TextEncoder().encode(html) });

export const readPricing = (body, host = 'quill.example') =>
  read(`<title>Pricing | Quill</title><h1>Pricing</h1>${body}`, `https://${host}/pricing`);

export const card = (name, price, features = ['Shared folders', 'Help by email']) =>
  `<div><h3>${name}</h3><div>${price}</div><ul>${features.map((each) => `<li>${each}</li>`).join('')}</ul>
  <a href="/join">Get started</a></div>`;

export const row = (...cards) => `<div>${cards.join('')}</div>`;

export const table = (...rows) =>
  `<table>${rows.map((cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</table>`;
