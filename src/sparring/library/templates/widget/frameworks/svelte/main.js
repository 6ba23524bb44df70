import { mount } from 'svelte';
import './page.css';
import Widget from './Widget.svelte';

mount(Widget, { target: document.getElementById('widget') });
