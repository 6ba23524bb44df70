title: Split a bill
kind: fix
language: python

text: |
  Diners say that their shares do not add up to the bill. The code has two bugs.

  `split(cents, people, service)` returns what each person pays, in cents.

  - `service` is a whole percentage that is added to the bill. Half a cent rounds up.
  - Shares differ by at most one cent, the larger ones first, and add up to the total.
  - Fewer than one person is a `ValueError`.

  Hint: work a small bill out on paper, and compare.

notes: |
  Two faults were planted. The leftover cents are handed out starting from the second diner, so one cent vanishes:
  it needs `range(extra)`. The service charge relies on banker's rounding, which sends an exact half towards the even
  neighbour: it needs `(cents * service + 50) // 100`.

starter:
  bill.py: |
    def with_service(cents, service):
        return cents + round(cents * service / 100)


    def split(cents, people, service=0):
        if people < 1:
            raise ValueError("a bill needs at least one person")
        each, extra = divmod(with_service(cents, service), people)
        shares = [each] * people
        for index in range(1, extra):
            shares[index] += 1
        return shares

solution:
  bill.py: |
    def with_service(cents, service):
        return cents + (cents * service + 50) // 100


    def split(cents, people, service=0):
        if people < 1:
            raise ValueError("a bill needs at least one person")
        each, extra = divmod(with_service(cents, service), people)
        shares = [each] * people
        for index in range(extra):
            shares[index] += 1
        return shares

tests:
  - call: split(900, 3)
    returns: [300, 300, 300]
  - call: split(1000, 3)
    returns: [334, 333, 333]

hidden_tests:
  - call: split(1003, 4)
    returns: [251, 251, 251, 250]
  - call: split(1025, 1, service=10)
    returns: [1128]
  - call: split(4000, 2, service=15)
    returns: [2300, 2300]
  - call: split(500, 0)
    throws: ValueError
