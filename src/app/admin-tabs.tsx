import { useQuery, type QueryKey, type UseQueryOptions } from '@tanstack/react-query';
import {
  Bell,
  ChartColumn,
  DatabaseBackup,
  FileText,
  Folders,
  HeartPulse,
  History,
  Inbox,
  LayoutGrid,
  ListOrdered,
  Mail,
  Megaphone,
  Palette,
  Radar,
  ScanText,
  Search,
  ShieldCheck,
  Signature,
  Star,
  Trash2,
  TriangleAlert,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { CountBadge } from '#components/admin/status-badge.tsx';
import { unreadCountQuery } from '#data/inbox/messages.ts';
import { submissionCountQuery } from '#data/inbox/submissions.ts';
import { proposalCountQuery } from '#data/proposals/proposals.ts';
import { waitingCountQuery } from '#data/reviews/admin-reviews.ts';
import { attentionCountQuery } from '#data/upkeep/attention.ts';
import { AdminPage } from '#features/admin/shell/admin-page.tsx';
import { AdminPart } from '#features/admin/shell/admin-part.tsx';
import type { AdminTab } from '#features/admin/shell/dashboard.tsx';
import { lazyPart } from '#lib/lazy-part.ts';

/** A component that loads on first use, as an element. */
function part<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
  { isButton = false } = {},
) {
  const Part = lazyPart(load, name) as ComponentType;
  return (
    <AdminPart key={name} isButton={isButton}>
      <Part />
    </AdminPart>
  );
}

function Count<Reply, Key extends QueryKey>({ of }: { of: UseQueryOptions<Reply, Error, number, Key> }) {
  return <CountBadge count={useQuery(of).data} />;
}

const ToolsTab = lazyPart(() => import('#features/admin/tools/tools-tab.tsx'), 'ToolsTab');
const toolsActions = [
  part(() => import('#features/admin/backup/export-button.tsx'), 'ExportButton', { isButton: true }),
  part(() => import('#features/admin/import/import-button.tsx'), 'ImportButton', { isButton: true }),
];
const addTool = part(() => import('#features/admin/tools/add-tool-button.tsx'), 'AddToolButton', {
  isButton: true,
});

/** A tab's id is its address, `/admin?tab=<id>`. The first is the default. */
const TABS: AdminTab[] = [
  {
    id: 'analytics',
    label: 'Analytics',
    icon: ChartColumn,
    panel: [
      part(() => import('#features/admin/analytics/analytics-dashboard.tsx'), 'AnalyticsDashboard'),
      part(() => import('#features/admin/analytics/traffic-report.tsx'), 'TrafficReport'),
      part(() => import('#features/admin/analytics/search-report.tsx'), 'SearchReport'),
    ],
  },
  {
    startsGroup: 'To do',
    id: 'submissions',
    label: 'Submissions',
    icon: Inbox,
    badge: <Count of={submissionCountQuery} />,
    panel: [
      part(() => import('#features/admin/inbox/submissions-tab.tsx'), 'SubmissionsTab'),
      part(() => import('#features/admin/makers/claim-list.tsx'), 'ClaimList'),
    ],
  },
  {
    id: 'messages',
    label: 'Messages',
    icon: Mail,
    badge: <Count of={unreadCountQuery} />,
    panel: part(() => import('#features/admin/inbox/message-list.tsx'), 'MessageList'),
  },
  {
    id: 'reviews',
    label: 'Reviews',
    icon: Star,
    badge: <Count of={waitingCountQuery} />,
    panel: part(() => import('#features/admin/reviews/review-queue.tsx'), 'ReviewQueue'),
  },
  {
    id: 'proposals',
    label: 'Proposals',
    icon: ScanText,
    badge: <Count of={proposalCountQuery} />,
    panel: [
      part(() => import('#features/admin/proposals/catalogue-steps.tsx'), 'CatalogueSteps'),
      part(() => import('#features/admin/proposals/proposal-review.tsx'), 'ProposalReview'),
      part(() => import('#features/admin/proposals/unread-sites.tsx'), 'UnreadSites'),
    ],
  },
  {
    id: 'attention',
    label: 'Needs attention',
    icon: TriangleAlert,
    badge: <Count of={attentionCountQuery} />,
    panel: part(() => import('#features/admin/upkeep/attention-list.tsx'), 'AttentionList'),
  },
  {
    startsGroup: 'Catalogue',
    id: 'tools',
    label: 'Tools',
    icon: LayoutGrid,
    panel: (
      <AdminPart>
        <ToolsTab actions={toolsActions} />
      </AdminPart>
    ),
  },
  {
    id: 'categories',
    label: 'Categories',
    icon: Folders,
    panel: part(() => import('#features/admin/categories/categories-tab.tsx'), 'CategoriesTab'),
  },
  {
    id: 'collections',
    label: 'Collections',
    icon: ListOrdered,
    panel: part(() => import('#features/admin/collections/collections-tab.tsx'), 'CollectionsTab'),
  },
  {
    id: 'search',
    label: 'Search',
    icon: Search,
    panel: part(() => import('#features/admin/search/synonym-editor.tsx'), 'SynonymEditor'),
  },
  {
    id: 'scanner',
    label: 'URL Scanner',
    icon: Radar,
    panel: part(() => import('#features/admin/safety/scanner.tsx'), 'Scanner'),
  },
  {
    id: 'trash',
    label: 'Trash',
    icon: Trash2,
    panel: part(() => import('#features/admin/trash/trash-tab.tsx'), 'TrashTab'),
  },
  {
    startsGroup: 'Your site',
    id: 'identity',
    label: 'Identity',
    icon: Signature,
    panel: part(() => import('#features/admin/site/identity-tab.tsx'), 'IdentityTab'),
  },
  {
    id: 'theme',
    label: 'Theme',
    icon: Palette,
    panel: part(() => import('#features/admin/theme/theme-editor.tsx'), 'ThemeEditor'),
  },
  {
    id: 'pages',
    label: 'Pages',
    icon: FileText,
    panel: part(() => import('#features/admin/site/pages-tab.tsx'), 'PagesTab'),
  },
  {
    id: 'notifications',
    label: 'Notifications',
    icon: Bell,
    panel: [
      part(() => import('#features/admin/notifications/channels.tsx'), 'Channels'),
      part(() => import('#features/admin/notifications/outbox-list.tsx'), 'OutboxList'),
    ],
  },
  {
    id: 'sponsors',
    label: 'Sponsors',
    icon: Megaphone,
    panel: part(() => import('#features/admin/sponsors/sponsors-tab.tsx'), 'SponsorsTab'),
  },
  {
    startsGroup: 'Upkeep',
    id: 'security',
    label: 'Security',
    icon: ShieldCheck,
    panel: [
      part(() => import('#features/admin/security/security-heading.tsx'), 'SecurityHeading'),
      part(() => import('#features/admin/security/credential-cards.tsx'), 'CredentialCards'),
      part(() => import('#features/admin/safety/unsafe-urls.tsx'), 'UnsafeUrls'),
      part(() => import('#features/admin/security/session-list.tsx'), 'SessionList'),
      part(() => import('#features/admin/security/site-files.tsx'), 'SiteFiles'),
    ],
  },
  {
    id: 'backup',
    label: 'Backup',
    icon: DatabaseBackup,
    panel: [
      part(() => import('#features/admin/backup/download-section.tsx'), 'DownloadSection'),
      part(() => import('#features/admin/backup/restore-section.tsx'), 'RestoreSection'),
    ],
  },
  {
    id: 'activity',
    label: 'Activity',
    icon: History,
    panel: part(() => import('#features/admin/activity/activity-tab.tsx'), 'ActivityTab'),
  },
  {
    id: 'health',
    label: 'Health',
    icon: HeartPulse,
    panel: [
      part(() => import('#features/admin/health/health-checks.tsx'), 'HealthChecks'),
      part(() => import('#features/admin/health/job-list.tsx'), 'JobList'),
    ],
  },
];

export const AdminArea = () => <AdminPage tabs={TABS} actions={addTool} />;
