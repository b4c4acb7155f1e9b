import { toAddress } from '../../domain/safety/address.ts';
import type { FetchedPage, Page } from './parse-page.ts';

const CHALLENGE_HEADERS = ['cf-mitigated', 'x-vercel-mitigated', 'x-amzn-waf-action', 'sg-captcha'];
const CHALLENGE_TITLE =
  /^(just a moment|one moment, please|attention required|access denied|ddos-guard|pardon our interruption|access to this page has been denied|client challenge|robot or human|security check$|robot challenge|request rejected|you have been blocked|un instant|nur einen moment|un momento…|请稍候)|security checkpoint|(checking|verifying) your browser|are you (a )?(human|robot)|(human|bot) verification|making sure you.re not a bot/i;
const CHALLENGE_WORDS =
  /enable javascript and cookies to continue|(verify|verifying|confirm|prove) (that )?you(.re| are) (a )?(human|not a (ro)?bot)|checking (if the site connection is secure|your browser before)|press (&|and) hold|unusual (traffic|activity) from your|let us know you.re (a )?(human|not a robot)/i;
const CHALLENGE_MARKUP = /_cf_chl_opt|captcha-delivery\.com|px-captcha|_Incapsula_Resource/;
/** Working sites carry these vendors' scripts too, but a challenge has next to no text. */
const CHALLENGE_MAX_TEXT = 600;
/** A notice has little else to say. An article on the same subject has more. */
const NOTICE_MAX_TEXT = 1500;
const TITLE_PARTS = / [-–—·•/»] |:+ | ?[|｜] ?|[.!,] /;

const whole = (...phrases: string[]) => new RegExp(`^(${phrases.join('|')})$`, 'i');

/** `says` is the whole of a title, a heading or a part of one. `mentions` is anywhere on a short page. */
const NOTICES: { problem: string; says: RegExp; mentions?: RegExp }[] = [
  {
    problem: 'The page says that it was not found.',
    says: whole(
      '(http )?(error )?404( error)?( page)?',
      '((error )?404 )?((this|the|that) )?(page |file |site |website |store |deployment |project |app )?(was |is )?(not found|(could not|couldn.t|cannot|can.t) be found|(does not|doesn.t|no longer) exists?)( \\(?404\\)?)?',
      'we (can.t|cannot|couldn.t|could not) find (that|(that|the|this) page.{0,30})',
      'the page you(.re| are| were) looking for (doesn.t|does not|can.t|cannot|could not|was not|is not).{1,25}',
      'no such app|there isn.t a github pages site here',
      '(404 )?(seite (wurde )?nicht gefunden|page (introuvable|non trouvée)|p[aá]gina (no encontrada|não encontrada|non trovata|niet gevonden)|nie znaleziono strony|sayfa bulunamadı|страница не найдена|页面(不存在|未找到|找不到)|找不到(页面|網頁)|ページが見つかりません(でした)?|페이지를 찾을 수 없습니다)',
    ),
  },
  {
    problem: 'The page says that the site is suspended or has expired.',
    says: whole(
      '((this|the|your) )?(hosting )?(account|(web ?)?site|service|hosting|domain|deployment|store|app) (has been |has |is )?(currently |temporarily )?(suspended|disabled|deactivated|expired|paused|archived)( by its owner)?',
      'this (store|shop|(web)?site) is (currently |no longer )?(unavailable|not published)|bandwidth limit exceeded',
      'cuenta suspendida|conta suspensa|compte suspendu|(account|konto) gesperrt|(сайт|аккаунт) заблокирован',
    ),
    mentions:
      /\bthis (hosting )?(account|(web ?)?site|service) (has been|is) (temporarily |currently )?suspended|\bthis (website|site) has expired/i,
  },
  {
    problem: "The page is a web server's or a host's default page.",
    says: whole(
      'welcome to (nginx|openresty|tengine|caddy|centos|xampp|litespeed)( on .{1,30})?|caddy works|it works',
      'apache2? .{0,20}(default|test) page|(http server )?test page (for|powered by) .{1,60}|http server test page|apache tomcat(/[\\d.]+)?',
      'iis\\d*( windows( server)?)?|(web server.s |domain |plesk |hostinger )?default (web ?site )?page|index of /',
      'future home of something quite cool|microsoft azure app service|(website|site|domain) not (configured|connected)|没有找到站点|恭喜，站点创建成功',
    ),
    mentions:
      /web server is (successfully )?installed|this is the default (welcome|web|index(\.html)?) page|cgi-sys\/defaultwebpage/i,
  },
  {
    problem: 'The page shows an error in place of the site.',
    says: whole(
      '((http )?error )?(50[0-4] )?(internal server error|bad gateway|service (temporarily )?unavailable|gateway time-?out)',
      '(application|database|server) error|error establishing a database connection|web server is down',
      'there has been a critical error on (this|your) website',
    ),
  },
];

export function isChallenge({ headers }: FetchedPage, { title, heading, text, markup }: Page) {
  if (CHALLENGE_HEADERS.some((name) => headers.has(name))) return true;
  const isNamed = CHALLENGE_TITLE.test(title) || CHALLENGE_TITLE.test(heading);
  const asks = text.length < NOTICE_MAX_TEXT * 2 && CHALLENGE_WORDS.test(text);
  if (text.length >= CHALLENGE_MAX_TEXT) return asks && (isNamed || CHALLENGE_WORDS.test(heading));
  return isNamed || asks || CHALLENGE_MARKUP.test(markup);
}

const partsOf = (line: string) => line.split(TITLE_PARTS).map((part) => part.replace(/[.!。！ ]+$/, ''));

/** What is wrong with a page that stands in for a site, whatever its status. */
export function findNotice({ title, heading, text }: Page, url: URL): string | undefined {
  const isShort = text.length < NOTICE_MAX_TEXT;
  const { name } = toAddress(url);
  // A site may be called "404" or "It Works", and a long page may hold an unused error view.
  const said = [title, ...(isShort ? [heading, text.slice(0, 200)] : [])]
    .flatMap(partsOf)
    .filter((part) => !name.replaceAll('-', '').includes(part.toLowerCase().replaceAll(' ', '')));
  return NOTICES.find(
    ({ says, mentions }) => said.some((part) => says.test(part)) || (isShort && mentions?.test(text)),
  )?.problem;
}
