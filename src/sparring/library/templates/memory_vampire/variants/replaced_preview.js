//# fault replace-preview
openPreviews.delete(preview.id);
openPreviews.set(preview.id, preview);

//# alternate replace-preview
openPreviews.get(preview.id)?.stops.forEach((stop) => stop());
openPreviews.delete(preview.id);
openPreviews.set(preview.id, preview);
