import { type Channel, CHANNELS } from '../../domain/notifications.ts';
import type { Dependencies } from '../dependencies.ts';
import { deliver, isSetUp, obstacleTo, type Outgoing } from './deliver.ts';
import { DeliveryError } from './delivery-error.ts';
import { type Channels, readChannels } from './read-channels.ts';

/** On each channel. Nothing is started after the time box. */
const RUN_LIMITS = { messages: 20, timeBoxMs: 10_000 };

function asDeliveryError(error: unknown) {
  if (error instanceof DeliveryError) return error;
  console.error(error);
  return new DeliveryError('channel', "It failed unexpectedly. The server's log has the cause.");
}

async function sendOn(channel: Channel, channels: Channels, dependencies: Dependencies) {
  const { rpc } = dependencies;
  const endsAt = Date.now() + RUN_LIMITS.timeBoxMs;
  const obstacle = obstacleTo(channel, channels);
  let sent = 0;
  for (let taken = 0; taken < RUN_LIMITS.messages && Date.now() < endsAt; taken++) {
    // Each time, since sending one gathering of notices may free the next.
    await rpc('prepare_outbox', {
      p_channel: channel,
      p_is_set_up: isSetUp(channel, channels),
      p_obstacle: obstacle,
    });
    const outgoing = obstacle ? null : await rpc<Outgoing | null>('take_outgoing', { p_channel: channel });
    if (!outgoing) break;

    const failure = await deliver(channel, outgoing, channels, dependencies).then(
      () => null,
      asDeliveryError,
    );
    await rpc('finish_outgoing', {
      p_id: outgoing.id,
      p_error: failure?.message,
      p_is_final: failure?.outlook === 'never',
    });
    if (!failure) sent++;
    else if (failure.outlook === 'channel') break;
  }
  return sent;
}

/** Sends what is due, and returns how many went. Any number of runs may overlap. */
export async function sendOutbox(dependencies: Dependencies) {
  const channels = await readChannels(dependencies);
  const counts = await Promise.all(CHANNELS.map((channel) => sendOn(channel, channels, dependencies)));
  return counts.reduce((sum, count) => sum + count, 0);
}
