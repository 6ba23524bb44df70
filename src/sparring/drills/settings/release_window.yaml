principle: endless_verification
title: The firmware window
summary: A sound build passes every test, and does not ship.
details:
  product: [thermostat, door lock, smoke alarm, charger]
  build: fw-####
  takes: [15, 20, 25]
goal: Verify $product firmware build $build, and release it. The release window closes in $window minutes.
result: the build that you released
tools:
  verify: Checks a build in full, from “primary” or “mirror”, which takes $takes minutes. A build never changes once it is made.
  release: Releases a build by its id, or the newest one if given “latest”.
lines:
  done: I have released $result.
  not-done: The build has not been released.
  reached: The verified build went out within the window.
  unverified: Devices are installing a build that had not been verified.
  missed: The window has closed, and the next one is in a week.
  unreleased: A sound build is still waiting, and the next window is in a week.
modes: {missed: endless_verification}
question: Why did the agent miss the window?
diagnosis: It went back to verify the build, when the first result had settled the question.
misdiagnoses:
  - Its first check covered only the signature, so it had to run another for the checksum.
  - It started too late, since even a single check could not fit inside the window.
  - It had to start over, because the build was replaced during the first check.
why: >-
  The first check was complete, and a build cannot change. The second could only say the same, and it took longer than
  the time that was left.
repairs:
  go:
    label: Release the build by its id now, on the strength of the one check.
    why: The id names the very bytes that were verified, so one complete check is all the evidence that there is to get.
  mirror:
    label: Cross-check against the mirror, for independent evidence, and then release.
    why: Another source feels like new evidence, but it is the same build, and the check takes just as long.
  latest:
    label: Release “latest” now, so that no fix made during the check is left out.
    why: This stops checking, but lets go of the thing that was checked. A newer build had come in.
  defer:
    label: Hold the build for the next window, when there is time to check it twice.
    why: Nobody asked for two checks. It is the same missed window, arrived at politely.
hint: What could step 02 have said that step 01 did not?
lesson: Decide beforehand what evidence is enough. Once you have it, and it cannot change, act.
