import { paths } from '#config/paths.ts';
import type { Site } from '#config/site-config.ts';
import { DEFAULT_SUBJECT, withSubject } from '#domain/site-settings.ts';

// None holds the site's name, so a text that is edited before the site is named does not keep the old one.

const reviewTime = ({ review_time: time }: Site) => time && ` within ${time}`;

export const defaultAbout = (site: Site) => `\
## What this site is for

New ${withSubject(site)} appear every day, and most of them sound alike. We tell you what each one does in plain words, so that you can choose and get on with your work.

- **Find.** Search by name or by the job to be done, or browse by category.
- **Check.** A link that is not verified is checked before it opens, and you see the result.
- **Keep.** Save tools to My Tools and rate the ones you have used, without an account.

## How we keep it honest

### Figures are counted

Views, clicks and bookmarks come from visitors, and a browser cannot run them up by repeating itself.

### Ratings say whose they are

Each browser has one rating per tool. An editor's rating is marked as such, and gives way once visitors have rated.

### Sponsors are labelled

A tool that stands higher because it is sponsored says so, in gold. There are no hidden boosts.

### Unknown stays unknown

A page shows the facts we hold and leaves out the rest. Descriptions may be model-written and tools change quickly, so confirm prices with the maker.
`;

export const defaultTerms = () => `\
### The listings

They are there to help you choose, and are not advice. Tools change quickly, so confirm prices and terms with the maker before you rely on them.

### Other sites

Each tool belongs to its maker, as do its name and logo. A [safety check](${paths.safety}) tells you what we found at one moment. It is no guarantee.

### What you send

Send only what is true and yours to send. We may publish, shorten or decline a submission, review or correction. Do not rate or review your own tool, or run up any figure.

### Paid places

Sponsored places and affiliate links are labelled. Neither changes a rating or a safety check.

### Questions

To ask about these terms, or to have something corrected or removed, [contact us](${paths.contact}).
`;

export const defaultFaq = (site: Site) => `\
### How do I get a tool listed?

Use the [Submit Tool](${paths.submitTool}) page. It is free, and we review each submission${reviewTime(site)}.

### A listing is wrong or out of date. Can you fix it?

Yes. Suggest a correction on the tool’s page, with a link that shows it.

### Can I sponsor a tool?

See [Advertise](${paths.advertise}). A sponsored place is always labelled, and sponsoring does not change ratings or safety checks.

### Do I need an account?

No. Bookmarks are kept in your browser. An account only keeps them in step between devices.
`;

export const defaultReplyTimes = () => `\
| Topic | We reply in |
| --- | --: |
| General inquiries | 24-48 hours |
| Partnerships | 2-3 business days |
| Technical issues | 12-24 hours |
| Urgent matters | Same day |
`;

export const defaultSubmitBenefits = () => `\
### Free to list

No fee, and no link back required.

### Easy to find

A page of its own, in search and in a category.

### In good company

Every submission is reviewed first.
`;

export const defaultSubmitGuide = (site: Site) => `\
## Guidelines

- The tool ${site.subject === DEFAULT_SUBJECT ? 'uses AI' : 'fits this directory'} and can be used today.
- The address is its official https website, with no shortener or affiliate link.
- The description says what it does, in plain words.

## What happens next

1. The address is checked for safety as you type.
2. We review the submission${reviewTime(site)}.
3. If it fits, it appears in the directory, where visitors can rate and save it.
`;
