export function unitPrice(variety, magnitude) {
  if (variety === 'sms') {
    const segments = magnitude <= SINGLE_SEGMENT_LENGTH ? 1 : Math.ceil(magnitude / JOINED_SEGMENT_LENGTH);
    return segments * SEGMENT_PRICE;
  }
  if (variety === 'voice') return CALL_PRICE + Math.floor(magnitude / SPOKEN_PER_CENT);
  return magnitude > PAGE_LENGTH ? LETTER_PRICE + SECOND_PAGE_PRICE : LETTER_PRICE;
}
