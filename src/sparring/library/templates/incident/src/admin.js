const ACTIONS = new Map([
  ['block-account', blockAccount],
  ['close-breaker', closeBreaker],
  ['drop-receipt', dropReceipt],
  ['push-metrics', pushMetrics],
  ['renew-token', forgetToken],
  ['reset-slots', resetSlots],
  ['roll-back-setting', rollBackSetting],
]);

export async function runAction(name, target) {
  if (!ACTIONS.has(name)) throw new HttpError(404, 'not_found');
  await ACTIONS.get(name)(target);
}
