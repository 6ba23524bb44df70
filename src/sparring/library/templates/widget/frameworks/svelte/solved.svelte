<script>
  import { onMount } from 'svelte';
  import { createWidget } from './controller.js';
  import './widget.css';

  const widget = createWidget();
  let view = $state.raw(widget.get());
  onMount(() => {
    const unsubscribe = widget.subscribe(() => (view = widget.get()));
    widget.start?.();
    return unsubscribe;
  });
</script>

__MARKUP__
