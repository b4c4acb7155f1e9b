/** The pages that a private link opens. Its secret is in the fragment, which reaches no log. */
export const MAKER_ROUTES = { submissionStatus: '/submission', maker: '/maker' } as const;

export const statusPath = (token: string) => `${MAKER_ROUTES.submissionStatus}#${token}`;
export const makerPath = (secret: string) => `${MAKER_ROUTES.maker}#${secret}`;
