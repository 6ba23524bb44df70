title: Review the library loans
kind: review
language: python

text: |
  This module is about to go live at a lending library. Review it against the rules. It has two bugs.

  - A loan lasts 21 days. Days are whole numbers.
  - A member holds at most three books at a time, and a book has one borrower at a time.
  - A late book costs 25 cents for each day after it was due, and never more than 500 cents.

notes: |
  The borrowing ceiling admits a fourth volume. The penalty is floored at the cap where it should be clamped beneath it.

bugs:
  - file: loans.py
    code: len(self.books_of(member)) > MOST_BOOKS
    why: A member who holds three books can borrow a fourth.
  - file: loans.py
    code: max(days_late * DAILY_FINE, HIGHEST_FINE)
    why: Every late book costs at least the highest fine, and the fine has no ceiling.

starter:
  loans.py: |
    LOAN_DAYS = 21
    MOST_BOOKS = 3
    DAILY_FINE = 25
    HIGHEST_FINE = 500


    class Library:
        def __init__(self):
            self.loans = {}

        def books_of(self, member):
            return [book for book, (holder, _) in self.loans.items() if holder == member]

        def borrow(self, member, book, today):
            if book in self.loans:
                raise ValueError("the book is out")
            if len(self.books_of(member)) > MOST_BOOKS:
                raise ValueError("the member holds too many books")
            due = today + LOAN_DAYS
            self.loans[book] = (member, due)
            return due

        def give_back(self, book, today):
            _, due = self.loans.pop(book)
            return fine(today - due)


    def fine(days_late):
        if days_late <= 0:
            return 0
        return max(days_late * DAILY_FINE, HIGHEST_FINE)

solution:
  loans.py: |
    LOAN_DAYS = 21
    MOST_BOOKS = 3
    DAILY_FINE = 25
    HIGHEST_FINE = 500


    class Library:
        def __init__(self):
            self.loans = {}

        def books_of(self, member):
            return [book for book, (holder, _) in self.loans.items() if holder == member]

        def borrow(self, member, book, today):
            if book in self.loans:
                raise ValueError("the book is out")
            if len(self.books_of(member)) >= MOST_BOOKS:
                raise ValueError("the member holds too many books")
            due = today + LOAN_DAYS
            self.loans[book] = (member, due)
            return due

        def give_back(self, book, today):
            _, due = self.loans.pop(book)
            return fine(today - due)


    def fine(days_late):
        if days_late <= 0:
            return 0
        return min(days_late * DAILY_FINE, HIGHEST_FINE)

tests:
  - call: Library().borrow("m1", "atlas", 10)
    returns: 31

hidden_tests:
  - call: |
      library = Library()
      for book in "abcd":
          library.borrow("m1", book, 0)
    throws: ValueError
  - call: fine(2)
    returns: 50
