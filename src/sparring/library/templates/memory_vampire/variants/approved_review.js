//# fault approve-review
review.status = 'approved';
openReviews.delete(review.id);

//# alternate approve-review
review.stopReminder();
review.unsubscribe();
openReviews.delete(id);
review.status = 'approved';
