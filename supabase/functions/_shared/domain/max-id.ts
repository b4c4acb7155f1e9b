/** The largest that an `integer` column holds. Apart from `RowId`, since the first screen loads no validator. */
export const MAX_ID = 2 ** 31 - 1;
