// An invitation's token is in the link's fragment. It is traded for a cookie, and leaves the address bar.
function join() {
  const token = location.hash.slice(1);
  const form = document.getElementById("join");
  if (!token || token === "main") return;
  history.replaceState(null, "", location.pathname);
  if (!form) return;
  form.hidden = true;
  form.token.value = token;
  form.submit();
}

join();
addEventListener("hashchange", join);
