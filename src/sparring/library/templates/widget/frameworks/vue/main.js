import { createApp } from 'vue';
import './page.css';
import Widget from './Widget.vue';

createApp(Widget).mount('#widget');
