import { useQuery } from '@tanstack/react-query';
import type { ComponentProps } from 'react';
import { Options } from '#components/options.tsx';
import { categoriesQuery } from '#data/categories/categories.ts';
import type { ToolFilter, ToolTableView } from '#data/tools/admin-list-tools.ts';

const FILTERS: Record<ToolFilter, string> = {
  all: 'All Tools',
  featured: 'Featured',
  sponsored: 'Sponsored',
  safe_urls: 'Safe URLs',
  unsafe_urls: 'Unsafe URLs',
  high_rated: 'High Rated (4+)',
  popular: 'Popular (over 100 views)',
};
const STATUSES = {
  '': 'Any status',
  published: 'Published',
  draft: 'Drafts',
  scheduled: 'Scheduled',
  discontinued: 'Discontinued',
  hidden: 'Hidden',
  duplicate: 'Likely duplicates',
};
const MISSING = {
  '': 'Complete or not',
  description: 'No description',
  category: 'No category',
  logo: 'No logo of its own',
  image: 'No screenshot',
  price: 'No price',
  free_plan: 'Free plan unknown',
};

interface ToolFiltersProps {
  view: ToolTableView;
  searchBox: ComponentProps<'input'>;
  onChange: (change: Partial<ToolTableView>) => void;
}

export function ToolFilters({ view, searchBox, onChange }: ToolFiltersProps) {
  const categories = useQuery(categoriesQuery).data ?? [];
  const choice = (
    label: string,
    name: 'filter' | 'category' | 'status' | 'missing',
    options: [string | number, string][],
  ) => (
    <select
      aria-label={label}
      className="field"
      value={view[name]}
      onChange={({ target }) => onChange({ [name]: target.value })}
    >
      <Options of={options} />
    </select>
  );
  return (
    <div className="grid grid-cols-2 gap-2 md:grid-cols-4 xl:grid-cols-6">
      <input
        {...searchBox}
        aria-label="Search tools"
        placeholder="Search by name, address or tag"
        className="field col-span-full xl:col-span-2"
      />
      {choice('Filter tools', 'filter', Object.entries(FILTERS))}
      {choice('In category', 'category', [
        ['', 'Any category'],
        ...categories.map(({ id, path }): [number, string] => [id, path]),
      ])}
      {choice('With status', 'status', Object.entries(STATUSES))}
      {choice('What is missing', 'missing', Object.entries(MISSING))}
    </div>
  );
}
