<p class="status" role="status">{view.loading ? 'Loading…' : ''}</p>
<p class="problem" role="alert">{view.problem}</p>
