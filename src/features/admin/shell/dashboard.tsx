import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { mayLeave } from '#components/form/use-leave-guard.ts';
import { PageMeta } from '#components/page-meta.tsx';
import { type TabEntry, Tabs } from '#components/ui/tabs.tsx';
import { AdminHeader } from './admin-header.tsx';
import { LoadingPart } from './admin-part.tsx';

export interface AdminTab extends TabEntry {
  panel: ReactNode;
}

export interface AdminContent {
  tabs: AdminTab[];
  /** Shown in the header. */
  actions: ReactNode;
}

interface DashboardProps extends AdminContent {
  /** Until the server has accepted the session, only the frame shows. */
  isAdmitted: boolean;
  /** Hides the tab, which stays mounted so that nothing typed is lost. */
  banner: ReactNode;
  isLeaving: boolean;
  onLogout: () => void;
}

export function Dashboard({ tabs, actions, isAdmitted, banner, ...header }: DashboardProps) {
  const [params, setParams] = useSearchParams();
  const { id = '', label, panel } = tabs.find((tab) => tab.id === params.get('tab')) ?? tabs[0] ?? {};

  return (
    <div className="flex min-h-dvh flex-col">
      <PageMeta title={`${label} | Admin`} noIndex />
      <AdminHeader actions={isAdmitted && actions} {...header} />
      <main id="main" tabIndex={-1} className="flex flex-1 flex-col">
        <Tabs
          name="admin"
          label="Admin sections"
          tabs={tabs.map((tab) => ({ ...tab, badge: isAdmitted && tab.badge }))}
          current={id}
          onSelect={(tab, isByArrowKey) => {
            if (!mayLeave()) return;
            setParams({ tab }, { replace: isByArrowKey });
            scrollTo(0, 0);
          }}
        >
          {banner}
          <div key={id} hidden={Boolean(banner)} className="space-y-8">
            {isAdmitted ? panel : <LoadingPart />}
          </div>
        </Tabs>
      </main>
    </div>
  );
}
