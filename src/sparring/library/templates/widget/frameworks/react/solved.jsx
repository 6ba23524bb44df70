import { useEffect, useState, useSyncExternalStore } from 'react';
import { createWidget } from './controller.js';
import './widget.css';

export default function Widget() {
  const [widget] = useState(createWidget);
  const view = useSyncExternalStore(widget.subscribe, widget.get);
  useEffect(() => {
    widget.start?.();
  }, [widget]);

  return (
    __MARKUP__
  );
}
