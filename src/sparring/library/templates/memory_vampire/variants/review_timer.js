//# fault stop-reminder
this.reminder.unref();

//# alternate start-reminder
this.reminder = setTimeout(() => {
  this.remindIfDue();
  this.startReminder();
}, 200);

//# alternate stop-reminder
clearTimeout(this.reminder);

//# switched-off start-reminder
this.reminder = undefined;

//# half-measure stop-reminder
this.reminder.unref();
setImmediate(() => Object.assign(this, { lines: [], stored: new Map() }));
