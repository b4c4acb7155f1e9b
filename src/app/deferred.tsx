import type { ComponentType } from 'react';
import { Boundary } from '#components/boundary.tsx';
import { Toaster } from '#components/ui/toaster.tsx';
import { SafetyDialogHost } from '#entities/safety/safety-dialog-host.tsx';
import { SiteColors } from '#entities/theme/site-colors.ts';
import { AccountKeeper } from '#features/account/account-keeper.tsx';
import { VisitTracker } from '#features/analytics/visit-tracker.ts';
import { CompareTray } from '#features/compare/compare-tray.tsx';
import { SearchCounter } from '#features/directory/search-counter.tsx';
import { Watcher } from '#features/my-tools/watcher.tsx';
import { OfflineKeeper } from '#features/offline/offline-keeper.tsx';
import { SaveSiteButton } from '#features/offline/save-site-button.tsx';
import { CutNotice } from '#features/shell/cut-notice.ts';
import { PortalShortcut } from '#features/shell/portal-shortcut.ts';
import { TabIcon } from '#features/shell/tab-icon.ts';
import { SponsorTracker } from '#features/sponsors/sponsor-tracker.ts';

/** What every page has and the first screen can do without. They load as one file. */
const PARTS: ComponentType[] = [
  AccountKeeper,
  CompareTray,
  CutNotice,
  OfflineKeeper,
  PortalShortcut,
  SafetyDialogHost,
  SaveSiteButton,
  SearchCounter,
  SiteColors,
  SponsorTracker,
  TabIcon,
  Toaster,
  VisitTracker,
  Watcher,
];

export function Deferred() {
  return PARTS.map((Part, place) => (
    <Boundary key={place}>
      <Part />
    </Boundary>
  ));
}
