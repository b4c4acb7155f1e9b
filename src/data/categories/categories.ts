import { keepPreviousData, queryOptions, useQueryClient } from '@tanstack/react-query';
import { iconForCategory } from '#domain/category-keywords.ts';
import { withPaths } from '#domain/category-path.ts';
import { plural } from '#lib/format.ts';
import { adminQuery } from '../admin/admin-query.ts';
import { adminRpc } from '../admin/client.ts';
import { useAdminMutation } from '../admin/use-admin-mutation.ts';
import type { Tables } from '../database.types.ts';
import { useRestoreGroup, useUndoMerges } from '../trash/restore.ts';

export interface StoredCategory extends Omit<Tables<'categories'>, 'slug'> {
  parent_id: number | null;
  /** Drafts, hidden and discontinued tools included, but not its children's. */
  tool_count: number;
  /** Those of them that have no other category. */
  sole_count: number;
}

export interface AdminCategory extends StoredCategory {
  /** "Parent > Child", or its name. */
  path: string;
}

export const categoriesQuery = queryOptions({
  ...adminQuery<StoredCategory[]>('admin_list_categories'),
  select: withPaths<StoredCategory>,
});

export const suggestedCategoriesQuery = (name: string, description: string) =>
  queryOptions({
    ...adminQuery<{ id: number; name: string }[]>('admin_suggest_categories', {
      p_name: name,
      p_description: description,
    }),
    placeholderData: keepPreviousData,
  });

/** An introduction, order or parent that is left out stays. An empty text, or 0, removes it. */
interface CategoryValues {
  id?: number;
  name: string;
  icon?: string;
  introduction?: string;
  sortOrder?: number;
  parentId?: number;
}

/** Resolves to the category's id. With no icon given, the name's keywords choose one. */
export const useSaveCategory = () =>
  useAdminMutation({
    mutationFn: ({ id, name, icon, introduction, sortOrder, parentId }: CategoryValues) =>
      adminRpc<number>('admin_save_category', {
        p_id: id,
        p_name: name,
        p_icon: icon || iconForCategory(name),
        p_introduction: introduction,
        p_sort_order: sortOrder,
        p_parent_id: parentId,
      }),
    success: (_, { id, name }) => ({
      title: id ? 'Category updated' : 'Category added',
      description: `${name.trim()} has been saved.`,
    }),
    failure: 'Failed to save category',
  });

export const useMoveCategories = () =>
  useAdminMutation({
    async mutationFn({ categories, parent }: { categories: AdminCategory[]; parent?: AdminCategory }) {
      for (const { id, name, icon } of categories) {
        await adminRpc('admin_save_category', {
          p_id: id,
          p_name: name,
          p_icon: icon,
          p_parent_id: parent?.id ?? 0,
        });
      }
    },
    success: (_, { categories, parent }) => ({
      title: 'Categories moved',
      description: `${namesOf(categories)} moved ${parent ? `under ${parent.name}` : 'to the top level'}.`,
    }),
    failure: 'Error moving categories',
  });

/** One by its name, and several by their number. */
export const namesOf = (categories: AdminCategory[]) =>
  categories.length === 1 ? categories[0]?.name : `${categories.length} categories`;

interface Batch {
  moved: number;
  done: boolean;
}

/** Repeats a call that takes tools out of a category, given how many have gone, until the category has gone too. */
async function emptyCategory(send: (total: number) => Promise<Batch>, onProgress: (moved: number) => void) {
  for (let total = 0; ;) {
    const { moved, done } = await send(total);
    total += moved;
    if (done) return total;
    onProgress(total);
  }
}

/** Refused if the category has gained tools since it was listed; the list then shows the new number. */
export function useDeleteCategory(onProgress: (moved: number) => void) {
  const queryClient = useQueryClient();
  const restore = useRestoreGroup();
  return useAdminMutation({
    mutationFn: ({ id, sole_count }: AdminCategory) =>
      emptyCategory(
        (total) => adminRpc('admin_trash_category', { p_id: id, p_tool_count: sole_count - total }),
        onProgress,
      ),
    success: (count, { id, name }) => ({
      title: 'Category deleted',
      description: `${name} and ${plural(count, 'tool')} were deleted.`,
      action: { label: 'Undo', run: () => restore.mutate({ kind: 'category', id }) },
    }),
    failure: (error) => {
      void queryClient.invalidateQueries(categoriesQuery);
      return {
        title: 'Error deleting category',
        description: error.message || 'An unexpected error occurred.',
      };
    },
  });
}

export function useMergeCategories(onProgress: (moved: number) => void) {
  const queryClient = useQueryClient();
  const undo = useUndoMerges();
  return useAdminMutation({
    async mutationFn({ from, into }: { from: AdminCategory[]; into: AdminCategory }) {
      let total = 0;
      for (const { id } of from) {
        const before = total;
        total += await emptyCategory(
          () => adminRpc('admin_merge_categories', { p_id: id, p_into_id: into.id }),
          (moved) => onProgress(before + moved),
        );
        onProgress(total);
      }
      return total;
    },
    success: (count, { from, into }) => ({
      title: 'Categories merged',
      description: `${plural(count, 'tool')} moved to ${into.name}, and ${namesOf(from)} ${from.length === 1 ? 'was' : 'were'} deleted.`,
      action: { label: 'Undo', run: () => undo.mutate(from.map(({ id }) => id)) },
    }),
    failure: (error) => {
      // Those before it have been merged.
      void queryClient.invalidateQueries(categoriesQuery);
      return { title: 'Error merging categories', description: error.message };
    },
  });
}
