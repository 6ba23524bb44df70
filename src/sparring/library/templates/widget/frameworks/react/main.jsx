import { createRoot } from 'react-dom/client';
import './page.css';
import Widget from './Widget.jsx';

createRoot(document.getElementById('widget')).render(<Widget />);
