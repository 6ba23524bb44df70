<div class="widget">
  <Component />
  <Dialog />
</div>
