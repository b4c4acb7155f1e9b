import type { TopicLayout } from '#components/markdown.tsx';
import { paths } from '#config/paths.ts';
import type { Site, SiteTextName } from '#config/site-config.ts';
import { defaultPrivacy } from './default-privacy.ts';
import {
  defaultAbout,
  defaultFaq,
  defaultReplyTimes,
  defaultSubmitBenefits,
  defaultSubmitGuide,
  defaultTerms,
} from './default-texts.ts';

interface SiteTextInfo {
  label: string;
  /** Where it shows. */
  path: string;
  layout: TopicLayout;
  standard: (site: Site) => string;
  /** Of the default. */
  date?: string;
}

export const SITE_TEXTS: Record<SiteTextName, SiteTextInfo> = {
  about: { label: 'About', path: paths.about, layout: 'columns', standard: defaultAbout },
  privacy: {
    label: 'Privacy Policy',
    path: paths.privacy,
    layout: 'rows',
    standard: defaultPrivacy,
    date: '2025-01-26',
  },
  terms: { label: 'Terms of Use', path: paths.terms, layout: 'rows', standard: defaultTerms },
  faq: { label: 'FAQ', path: paths.contact, layout: 'questions', standard: defaultFaq },
  reply_times: { label: 'Reply times', path: paths.contact, layout: 'rows', standard: defaultReplyTimes },
  submit_benefits: {
    label: 'Why submit',
    path: paths.submitTool,
    layout: 'cards',
    standard: defaultSubmitBenefits,
  },
  submit_guide: {
    label: 'Submission guidelines',
    path: paths.submitTool,
    layout: 'rows',
    standard: defaultSubmitGuide,
  },
};
