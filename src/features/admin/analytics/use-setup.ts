import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSite } from '#components/use-site.ts';
import { overviewQuery } from '#data/directory/get-overview.ts';
import { scansQuery } from '#data/safety/list-scans.ts';
import { DEFAULT_SITE_NAME } from '#domain/site-settings.ts';
import { hostOf, plural } from '#lib/format.ts';
import { storedValue, useStore } from '#lib/stored-value.ts';

export interface SetupStep {
  title: string;
  isDone: boolean;
  state: string;
  /** Admin tabs, the one to start with first. */
  links: (readonly [tab: string, text: string])[];
}

const setupHidden = storedValue('setupHidden', (value) => value === true);
export const hideSetup = () => setupHidden.set(true);

const isPublic = (siteUrl: string) =>
  siteUrl.startsWith('https:') && !/^(localhost|127\.|\[)/.test(hostOf(siteUrl));

/** What a new install has left to do. Undefined while that is being read, and empty once it is done or put away. */
export function useSetup(): SetupStep[] | undefined {
  const { name, siteUrl, offline } = useSite();
  const isHidden = useStore(setupHidden);
  const overview = useQuery(overviewQuery);
  const scans = useQuery({ ...scansQuery({ filter: 'due', search: '' }, 1), enabled: !isHidden });
  const listed = overview.data?.tool_count ?? 0;
  const due = scans.data?.total;
  const isNamed = name !== DEFAULT_SITE_NAME;

  function checkState() {
    if (listed === 0) return 'Each link is checked once there are tools.';
    if (!due) return 'No link is waiting for a check.';
    return `${plural(due, 'link')} still to check.${offline ? ' This server is in offline mode, so it cannot do that.' : ''}`;
  }

  const steps: SetupStep[] = [
    {
      title: 'Name it',
      isDone: isNamed,
      state: `${isNamed ? `It is called ${name}.` : 'Give it a name, a logo and colours.'} Its pages promise reply times and a free listing until you change them.`,
      links: [
        ['identity', 'Name the site'],
        ['theme', 'Choose colours'],
        ['pages', 'Read its pages'],
      ],
    },
    {
      title: 'Fill it',
      isDone: listed > 0,
      state:
        listed > 0
          ? `It lists ${plural(listed, 'tool')}.`
          : 'Import a file or paste addresses, or add tools one by one.',
      links: [
        ['tools', 'Add tools'],
        ['categories', 'Add categories'],
      ],
    },
    {
      title: 'Check it',
      isDone: listed > 0 && due === 0,
      state: checkState(),
      links: [
        ['scanner', 'Check the links'],
        ['attention', 'See what was found'],
      ],
    },
    {
      title: 'Go online',
      isDone: isPublic(siteUrl),
      state: isPublic(siteUrl)
        ? `Its address is ${hostOf(siteUrl)}.`
        : 'Run “npx toolatlas deploy” in a terminal. It says what it needs.',
      links: [
        ['notifications', 'Hear what arrives'],
        ['health', 'Check its health'],
      ],
    },
  ];

  // Links fall due again, and that must not bring the list back.
  const isDone = steps.every((step) => step.isDone);
  useEffect(() => void (isDone && hideSetup()), [isDone]);

  if (isHidden || isDone || scans.isError || overview.isError) return [];
  return overview.data && scans.data ? steps : undefined;
}
