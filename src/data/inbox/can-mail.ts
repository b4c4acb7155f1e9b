import { queryOptions } from '@tanstack/react-query';
import { callFunction } from '../call-function.ts';

/** Whether a submission's outcome can be mailed. Nothing may promise that until this says so. */
export const canMailQuery = queryOptions({
  queryKey: ['can-mail'],
  queryFn: ({ signal }) => callFunction<{ canMail: boolean }>('submit-tool', { asks: 'mail' }, { signal }),
  select: ({ canMail }) => canMail,
  staleTime: 0,
});
