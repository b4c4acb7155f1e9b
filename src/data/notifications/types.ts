import type { Channel } from '#domain/notifications.ts';

export interface OutboxEntry {
  id: string;
  channel: Channel;
  /** Null for the owner. */
  recipient: string | null;
  kind: string;
  state: 'waiting' | 'sending' | 'sent' | 'failed';
  attempts: number;
  error: string | null;
  created_at: string;
  due_at: string;
  sent_at: string | null;
}

/** What `admin_list_outbox` returns beside its paging. The counts are over all pages. */
export interface Outbox {
  entries: OutboxEntry[];
  /** Notices that wait for the next digest, or for their turn. */
  ungathered: Partial<Record<Channel, number>>;
  retrying: number;
  failed: number;
}
