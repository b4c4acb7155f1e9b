import type { Install } from '#config/site-config.ts';
import { paths } from '#config/paths.ts';
import { hostOf } from '#lib/format.ts';

function logos({ offline, logoTemplate }: Install) {
  if (offline) return 'All logos and screenshots come from this site.';
  const service = hostOf(logoTemplate.replaceAll('{host}', 'logo'));
  return `Logos and screenshots that are not part of this site are loaded by your browser from ${service ? `${service} or from ` : ''}the address in the listing. That host sees your IP address and which picture was asked for.`;
}

const safetyChecks = ({ offline }: Install) =>
  offline
    ? 'Live checks are turned off here, so no address is sent anywhere.'
    : 'To check a link, our server contacts the website, DNS and the domain’s registry, and also Google (Web Risk or Safe Browsing) and URLhaus if they are set up. They receive the address being checked, or those it redirects to, and nothing about you.';

/** What this program really stores and sends. Whoever changes that changes this. */
export const defaultPrivacy = (site: Install) => `\
> You can use this site without telling us who you are. It sets no cookies, loads no scripts from other sites, and does not track you across the web.

## What we store

### Visits

A hash of a random id for your tab, your country, the last page you had open, how many you opened, and when you came and were last seen. An open tab reports every 30 seconds while it is on screen and in use. The country comes from our host or from your time zone. After 7 days the record is cleared away as new visits arrive; only totals per day and per country stay. For 90 days we also keep daily totals of the pages opened and of the sites that sent visitors. These hold a site’s name and no more of its address, and are not linked to you.

### Views, clicks, bookmarks and ratings

A hash of a random id for your browser, beside the tool, so that you are counted once. For views, clicks and sponsored cards seen, it is cleared after about two days. For a bookmark, rating or review it is kept as long as they are.

### Your IP address

A visitor’s address is never stored in the clear. A keyed hash of it, or of its network, counts requests for up to a day, to limit abuse. Signing in is the exception: see accounts, below.

### Your network

So that one network cannot set the rankings, a keyed hash of it is kept beside the tool and the hash of your browser’s id: until the day ends for a view, click, bookmark or sponsored card, and for a rating until 30 days after the last one that counted from that network. What a network sends past its share is held for the site’s owner to count or discard. A program that sends no browser id is known by a hash of its address until 30 days after its last request. These hashes are then deleted, and the backups that we export leave them out.

### Searches

The words searched for, how often, and whether they found anything, for 90 days. They are not linked to you.

### Messages

Your name, email address and message, until we delete them. Only the site’s owner can read them.

### Written reviews

The name, title and text that you give. Only the site’s owner can read them until they are approved; then anyone can. They are erased if we reject them or take them down, or if you withdraw them from the browser in which you wrote them. If we delete a tool, its reviews stay hidden for 30 days and are then erased.

### My Tools

Your browser sends the ids of your saved tools to show them and check them for changes, and the addresses in a list that you import. Each bookmark is counted as described above; an imported list is not kept. A link that you share names its tools and nothing about you.

### Submissions

What you wrote, until we decide. Your email address, if you give one, is used only to tell you the outcome, and is erased within 30 days of it. Your private link shows the tool’s name, its address and our answer for 180 days. A tool becomes public if we approve it; if not, its name stays in our log for a year. An address typed into the form is read and checked for safety, and the result of the check is kept for up to 90 days.

### Reports and corrections

What you wrote. A report is kept with the hash of your browser’s id until 30 days after we close it. A correction names nobody, and once decided is erased when it is 90 days old.

### A claim, if you make a tool

Your email address and the changes that you send, for as long as the claim stands and up to 90 days after the tool moves to another domain. If we revoke a claim, we keep the address to refuse it again. The address is never shown to visitors.

### A sponsorship, if you buy one

Your name, the dates, the price and the daily totals, for as long as we keep our books. We take no payments here.

### An account, if you make one

Your email address, a hash of your password, your sign-in sessions and your My Tools list. The sign-in service may record the address and browser of each session.

## What others receive

### Our host

The services that host the site and its database handle every request. They see your IP address and may keep their own logs.

### Our mail and chat services

If we have set them up, they carry our mail to you, and tell us of a new message, review, submission, correction or claim, with part of what it says. Our copy of what was sent is erased within 30 days.

### Logos

${logos(site)}

### Safety checks

${safetyChecks(site)}

### Tools’ websites

They open without being told which page you came from. From there, their own policies apply. An affiliate link, which is labelled, tells its site that you came from this directory.

## What stays in your browser

### Until you clear it

Your bookmarks and what you last saw of them, the tools that you have picked to compare, the private links of your submissions and claims, your ratings, the text of your reviews, sent or not, the random browser id, links that you have seen fail a check, choices such as the theme or a hidden button, the footer’s click count, your sign-in if you have one, and a copy of the site and its catalogue for use offline.

### Until you close the tab

The random id of this visit, and where you were in the lists.

## Your choices

Clear this site’s data in your browser to remove all that is kept there; your past activity can then no longer be tied to that browser. To see, correct or delete a message, a review or an account, [contact us](${paths.contact}).
`;
