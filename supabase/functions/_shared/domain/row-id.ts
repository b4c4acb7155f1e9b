import * as v from 'valibot';

/** The largest that an `integer` column holds. */
export const MAX_ID = 2 ** 31 - 1;

export const RowId = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_ID));
