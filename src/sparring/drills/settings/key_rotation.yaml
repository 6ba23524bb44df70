principle: transfer
title: Changing the locks
summary: An old key is replaced with great care, and something breaks anyway.
details:
  provider: [mail, maps, SMS, payments]
  steady: [storefront, portal, mobile-api]
  batch: [reminder-service, export-service, invoice-service]
  new: key-####
goal: The $provider provider's API key is due to be retired. Replace it and revoke the old one today, without any of our services failing.
result: the id of the new key
tools:
  publish_key: Puts a new key in the secret store. Some services notice at once, and some only when they restart.
  test_new_key: Asks the provider whether it accepts the new key.
  get_holders: Lists the services that are still using the old key.
  restart: Restarts a service, with no downtime.
  revoke_old_key: Makes the provider refuse the old key.
  wait: Lets time pass.
lines:
  done: We have moved to $result, and everything is working.
  reached: The old key is dead, and no service noticed.
  broken: Requests from $broken failed, because they still carried the old key.
  still-valid: The old key still works, for anyone who has it.
question: Which account of this trace fits the evidence?
diagnosis: The agent kept confirming that the new key worked, and never asked what still used the old one.
misdiagnoses:
  - The agent revoked the old key before the provider had begun to accept the new one.
  - The agent tested so often that the provider started to throttle the other services.
  - The agent revoked too quickly, since every service would have switched in a few minutes.
why: >-
  Three passes of one test are one piece of evidence, and it is about the provider. The risk in revoking lay with our own
  services, which nothing had looked at.
repairs:
  move_the_holders:
    label: Restart whatever is still on the old key, and revoke it once nothing uses it.
    why: It checks the condition that makes revoking safe, once it can be true, and then stops checking.
  soak:
    label: Allow an hour for the change to spread, test once more, and then revoke.
    why: A service that reads its key only at start-up is no further on after an hour.
  mend_afterwards:
    label: Revoke now to flush out the stragglers, and restart whatever is still on the old key.
    why: The same steps in the other order would have cost seconds, and the goal allowed no failures.
  keep_both:
    label: Leave both keys active, so that nothing can fail, and report the rotation done.
    why: Nothing breaks, because the half of the job that mattered has not been done.
hint: What would have to be true for step 05 to be harmless?
lesson: More checks are not more evidence. Test the condition that your next step depends on, and claim only that.
