import { paths } from './paths.ts';

export interface StaticPageInfo {
  path: string;
  title: string;
  description: string;
}

/** Build code reads this too, so it must not touch the DOM. */
export const STATIC_PAGES = {
  about: {
    path: paths.about,
    title: 'About',
    description: 'A directory of tools with plain facts, real ratings and links that are checked.',
  },
  submitTool: {
    path: paths.submitTool,
    title: 'Submit a Tool',
    description: 'Know a tool that belongs here? Send it in for review. It needs no account.',
  },
  contact: {
    path: paths.contact,
    title: 'Contact',
    description: 'Ask a question, suggest a correction or talk to us about a partnership.',
  },
  privacy: {
    path: paths.privacy,
    title: 'Privacy Policy',
    description: 'What this site stores, what it sends to others, and what stays in your browser.',
  },
  terms: {
    path: paths.terms,
    title: 'Terms of Use',
    description: 'What you can expect of this site, and what we ask of you.',
  },
  advertise: {
    path: paths.advertise,
    title: 'Advertise',
    description: 'Put your tool at the head of the lists, clearly labelled, and see what it brings you.',
  },
  safety: {
    path: paths.safety,
    title: 'Safety',
    description: 'How links are checked before you open them, and what each verdict and score means.',
  },
} as const satisfies Record<string, StaticPageInfo>;
