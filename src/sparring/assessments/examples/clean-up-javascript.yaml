title: Tidy the postage rules
kind: clean-up
language: javascript

text: |
  `postage(parcel)` gives the right prices, but the team dreads changing it. Make it easy to read, and keep every
  price as it is.

notes: |
  A lookup table of rates by zone, with one shared formula, removes nearly all of the branching.

limits:
  statements: 6
  nesting: 1
  repeats: 0

starter:
  postage.js: |
    export function postage(parcel) {
      let cents = 0;
      if (parcel.zone === 'home') {
        const kilos = Math.ceil(parcel.grams / 1000);
        cents = 400 + kilos * 50;
        if (parcel.express) {
          cents = cents * 2;
        }
      } else {
        if (parcel.zone === 'abroad') {
          const kilos = Math.ceil(parcel.grams / 1000);
          cents = 900 + kilos * 200;
          if (parcel.express) {
            cents = cents * 2;
          }
        } else {
          throw new RangeError(`unknown zone: ${parcel.zone}`);
        }
      }
      return cents;
    }

solution:
  postage.js: |
    const RATES = new Map([
      ['home', { base: 400, perKilo: 50 }],
      ['abroad', { base: 900, perKilo: 200 }],
    ]);

    export function postage({ zone, grams, express }) {
      const rate = RATES.get(zone);
      if (!rate) throw new RangeError(`unknown zone: ${zone}`);
      const cents = rate.base + Math.ceil(grams / 1000) * rate.perKilo;
      return express ? cents * 2 : cents;
    }

tests:
  - call: "postage({ zone: 'home', grams: 1200 })"
    returns: 500

hidden_tests:
  - call: "postage({ zone: 'home', grams: 3000, express: true })"
    returns: 1100
  - call: "postage({ zone: 'abroad', grams: 1 })"
    returns: 1100
  - call: "postage({ zone: 'abroad', grams: 2001, express: true })"
    returns: 3000
  - call: "postage({ zone: 'moon', grams: 10 })"
    throws: RangeError
