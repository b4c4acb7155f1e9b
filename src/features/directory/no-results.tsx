import { Bookmark, SearchX } from 'lucide-react';
import { Button } from '#components/button.tsx';
import { EmptyState } from '#components/empty-state.tsx';
import { useSite } from '#components/use-site.ts';
import { withSubject } from '#domain/site-settings.ts';
import { countFilters, type View } from '#entities/directory/view.ts';
import type { UpdateView } from './use-directory-view.ts';

export function NoResults({ view, update }: { view: View; update: UpdateView }) {
  const tools = withSubject(useSite());
  if (view.myTools) {
    return (
      <EmptyState
        icon={Bookmark}
        title="No Bookmarked Tools"
        text={`Start bookmarking your favorite ${tools} to see them here!`}
      />
    );
  }
  const { pricing_model, ...others } = view.filters;
  return (
    <EmptyState
      icon={SearchX}
      title="No Tools Found"
      text={`Try adjusting your search or browse different categories to discover amazing ${tools}.`}
    >
      {/* Few tools are wholly free, and whoever asks for one is usually content with a free plan. */}
      {pricing_model === 'free' && (
        <Button className="btn-primary" onClick={() => update({ filters: { ...others, free_plan: true } })}>
          Show those with a free plan
        </Button>
      )}
      {countFilters(view) > 0 && <Button onClick={() => update({ filters: {} })}>Clear filters</Button>}
    </EmptyState>
  );
}
