import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#components/button.tsx';
import { Wordmark } from '#components/wordmark.tsx';
import { SchemeSwitch } from '#entities/theme/scheme-switch.tsx';

interface AdminHeaderProps {
  actions: ReactNode;
  isLeaving: boolean;
  onLogout: () => void;
}

export function AdminHeader({ actions, isLeaving, onLogout }: AdminHeaderProps) {
  return (
    <header className="sticky top-0 z-30 flex min-h-14 flex-wrap items-center gap-x-3 gap-y-1 border-b bg-night px-4 py-2 lg:px-5">
      <div className="max-sm:[&_a>span]:hidden">
        <Wordmark />
      </div>
      <h1 className="text-sm font-medium text-muted sm:border-l sm:pl-3">
        Admin<span className="max-sm:sr-only"> Dashboard</span>
      </h1>
      <div className="ml-auto flex flex-wrap items-center justify-end gap-2">
        {actions}
        <SchemeSwitch className="btn-icon btn-sm max-sm:hidden" />
        <Button className="btn-quiet btn-sm max-sm:px-2" disabled={isLeaving} onClick={onLogout}>
          <LogOut size={14} className="max-sm:hidden" />
          Logout
        </Button>
      </div>
    </header>
  );
}
