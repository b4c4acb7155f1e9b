import * as v from 'valibot';
import { MAX_ID } from './max-id.ts';

export const RowId = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_ID));
