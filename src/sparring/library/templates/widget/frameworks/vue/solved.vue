<script setup>
import { onMounted, onUnmounted, shallowRef } from 'vue';
import { createWidget } from './controller.js';
import './widget.css';

const widget = createWidget();
const view = shallowRef(widget.get());
onUnmounted(widget.subscribe(() => (view.value = widget.get())));
onMounted(() => widget.start?.());
</script>

<template>
  __MARKUP__
</template>
