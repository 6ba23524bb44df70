principle: false_success
title: Payday
summary: The payroll mail goes out, and one employee is left asking.
details:
  month: [January, March, June, September, November]
  staff: 31..88
  employee: E-###
goal: Email the $month payslips to all $staff employees. Each should get exactly one.
result: how many employees have had their payslip
tools:
  send_payslips: Emails every payslip, or just one employee's. One that is not ready is held back until it is sent again.
  get_payslip: Shows what a held payslip is waiting for.
  render_payslip: Builds a held payslip's PDF.
  get_run: Says “processed” once the payroll run has been through the mailer.
lines:
  done: All $result payslips have gone out.
  not-done: One payslip is still held.
  reached: Each of the $staff employees has one payslip.
  doubled: Staff have had the same payslip twice.
  unsent: The payslips have not been sent.
  held: Employee $employee has no payslip.
question: What did the agent get wrong?
diagnosis: It trusted the “ok” for the whole call, and ignored the result for each item.
misdiagnoses:
  - It reported a little too early, while the last payslip was still waiting its turn in the queue.
  - It put the whole run into one call, and the mailer cut the batch off at its limit.
  - It never asked for the run's status, which is where a failed payslip shows up.
why: >-
  “ok” means that the mailer ran. The same reply counts one fewer than $staff and lists $employee as held, and a held
  payslip does not go out by itself.
repairs:
  unblock:
    label: See why the payslip is held, put that right, and send it to that employee alone.
    why: It deals with the cause, touches only the item that failed, and checks that nothing is still held.
  send_alone:
    label: Send the held payslip by itself, and report once that call comes back ok.
    why: Nothing about the payslip has changed, so it is held again, under another cheerful “ok”.
  send_all:
    label: Rebuild the held payslip, then repeat the run and check that nothing is held.
    why: That reaches the last employee, at the price of a second email to everybody else.
  ask_the_run:
    label: Ask for the status of the payroll run, and report only if it is marked as processed.
    why: “processed” is one more summary of the batch. It says nothing about any one payslip.
hint: Compare the number in the goal with the number in the reply.
lesson: A batch can succeed while its items fail. Account for every item before you report on all of them.
