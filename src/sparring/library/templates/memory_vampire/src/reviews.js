const OPEN_REVIEWS = __KEPT__;
const REVIEW_MS = __REVIEW_MINUTES__ * 60_000;

const openReviews = new Map();

class Review {
  status = 'open';
  dueAt = Date.now() + REVIEW_MS;

  constructor(id, fileId, lines, stored) {
    Object.assign(this, { id, fileId, lines, stored });
  }

  voidIfAbout(fileId) {
    if (fileId === this.fileId) this.status = 'void';
  }

  remindIfDue() {
    if (this.status !== 'open' || Date.now() < this.dueAt) return;
    this.status = 'overdue';
    log('warn', 'review overdue', { reviewId: this.id, fileId: this.fileId });
  }

  subscribe() {
    //<< review-subscribe
    this.onWithdrawn = this.voidIfAbout.bind(this);
    fileEvents.on('withdrawn', this.onWithdrawn);
    //>>
  }

  unsubscribe() {
    //<< review-unsubscribe
    fileEvents.off('withdrawn', this.onWithdrawn);
    //>>
  }

  startReminder() {
    //<< start-reminder
    this.reminder = setInterval(() => this.remindIfDue(), 200);
    //>>
  }

  stopReminder() {
    //<< stop-reminder
    clearInterval(this.reminder);
    //>>
  }

  present() {
    const { id, fileId, status } = this;
    const disputed = [...figuresOf(this.lines)].filter(([key, figure]) => this.stored.get(key) !== figure);
    return { id, fileId, status, disputed: disputed.length };
  }
}

function closeReview(review) {
  openReviews.delete(review.id);
  review.unsubscribe();
  review.stopReminder();
}

function loadReview(id) {
  const review = openReviews.get(id);
  if (!review) throw notFound('review');
  return review;
}

export async function openReview(body) {
  const id = requireId(requireObject(body).id, 'id');
  const fileId = requireId(body.fileId, 'fileId');
  const lines = parseLines(body.content);
  const stored = await storedFigures(fileId, lines);
  if (!stored) throw notFound('__FILE__');
  if (openReviews.has(id)) throw conflict('id_taken', 'that review is already open');

  const review = new Review(id, fileId, lines, stored);
  openReviews.set(id, review);
  review.subscribe();
  review.startReminder();
  if (openReviews.size > OPEN_REVIEWS) closeReview(openReviews.values().next().value);
  return review.present();
}

export async function getReview(id) {
  return loadReview(id).present();
}

export async function approveReview(id, body) {
  requireObject(body);
  const review = loadReview(id);
  if (review.status === 'void') throw conflict('file_withdrawn', 'its file has been withdrawn');
  //<< approve-review
  review.status = 'approved';
  closeReview(review);
  //>>
  log('info', 'review approved', { reviewId: id, fileId: review.fileId });
  return review.present();
}
