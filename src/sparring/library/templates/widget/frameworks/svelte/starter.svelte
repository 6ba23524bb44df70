<p>Coming soon.</p>
