export interface Figures {
  impressions: number;
  clicks: number;
}

/** What `private.describe_booking` builds. Days are in UTC, and both ends count. */
export interface Booking {
  booking_id: number;
  /** The tool's. */
  name: string;
  listed: boolean;
  status: 'running' | 'scheduled' | 'ended';
  first_day: string;
  ends_on: string | null;
  /** The day on which the owner ended or cancelled it. */
  stopped_on: string | null;
  price: number | null;
  currency: string | null;
}

/** A booking that is running or to come, with what would take its tool to the trash. */
export interface OpenBooking extends Booking {
  tool_id: number;
  import_id: number | null;
  sole_category_id: number | null;
}

export interface Offer {
  title: string;
  /** In the owner's words. */
  price: string;
  description: string;
  payment_url: string | null;
}
