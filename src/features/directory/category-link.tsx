import { Link } from 'react-router-dom';
import { CategoryIcon } from '#components/category-icon.tsx';
import { paths } from '#config/paths.ts';
import type { Category } from '#data/directory/get-overview.ts';
import { formatCount } from '#lib/format.ts';

export function CategoryLink({ category, onClick }: { category: Category; onClick?: () => void }) {
  return (
    <Link
      to={paths.category(category.slug)}
      className="flex items-center gap-2 rounded-box p-2 text-muted hover:bg-raised hover:text-ink"
      onClick={onClick}
    >
      <CategoryIcon name={category.icon} size={16} />
      <span className="wrap-anywhere text-ink">{category.name}</span>{' '}
      <span className="text-xs">{formatCount(category.tool_count)}</span>
    </Link>
  );
}
