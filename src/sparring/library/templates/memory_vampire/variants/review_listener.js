//# fault review-subscribe
fileEvents.on('withdrawn', this.voidIfAbout.bind(this));

//# fault review-unsubscribe
fileEvents.off('withdrawn', this.voidIfAbout.bind(this));

//# alternate review-subscribe
const listener = (fileId) => this.voidIfAbout(fileId);
fileEvents.on('withdrawn', listener);
this.stopListening = () => fileEvents.off('withdrawn', listener);

//# alternate review-unsubscribe
this.stopListening();

//# switched-off review-subscribe
this.onWithdrawn = () => {};

//# half-measure review-unsubscribe
fileEvents.removeAllListeners('withdrawn');
