import 'virtual:art.css';
import './game/ui/styles/base.css';
import './game/ui/styles/widgets.css';
import './game/shell/shell.css';
import './game/ui/styles/contrast.css';
import './game/ui/styles/reader.css';
import { startApp } from './game/shell/start.tsx';

void startApp(document.body);
