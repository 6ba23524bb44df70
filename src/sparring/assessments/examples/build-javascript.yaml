title: Merge bookings
kind: build
language: javascript

text: |
  A meeting room's calendar shows when it is busy. Write `busyPeriods(bookings)`.

  - A booking is `[start, end]`, in minutes since midnight. They come in any order.
  - Bookings that overlap or touch become one period.
  - Return the periods, earliest first, and leave the argument as it was.
  - A booking that does not end after it starts is a `RangeError`.

  ## Hints

  Draw three bookings on a line, one of them inside another.

notes: |
  The intended approach sorts a copy by start time and sweeps once, stretching the latest period with
  `Math.max(last[1], end)`. People usually forget the booking that lies wholly within an earlier one.

starter:
  calendar.js: |
    export function busyPeriods(bookings) {
      return [];
    }

solution:
  calendar.js: |
    export function busyPeriods(bookings) {
      const periods = [];
      for (const [start, end] of bookings.toSorted((a, b) => a[0] - b[0])) {
        if (end <= start) throw new RangeError('a booking must end after it starts');
        const last = periods.at(-1);
        if (last && start <= last[1]) last[1] = Math.max(last[1], end);
        else periods.push([start, end]);
      }
      return periods;
    }

tests:
  - call: busyPeriods([[540, 600], [570, 630]])
    returns: [[540, 630]]

hidden_tests:
  - call: busyPeriods([[1000, 1020], [90, 120], [120, 150]])
    returns: [[90, 150], [1000, 1020]]
  - call: busyPeriods([[480, 720], [500, 510]])
    returns: [[480, 720]]
  - call: |
      const bookings = [[60, 90], [30, 70]];
      [busyPeriods(bookings), bookings]
    returns: [[[30, 90]], [[60, 90], [30, 70]]]
  - call: busyPeriods([[600, 600]])
    throws: RangeError
