/**
 * `channel`: nothing else would get through now either. `later`: this one may yet. `never`: this one will not.
 */
type Outlook = 'channel' | 'later' | 'never';

/** Its message is shown to the owner, and holds no secret. */
export class DeliveryError extends Error {
  readonly outlook: Outlook;

  constructor(outlook: Outlook, message: string) {
    super(message);
    this.outlook = outlook;
  }
}
