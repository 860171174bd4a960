export { Card, Notice, Table } from './blocks.tsx';
export { Confirm } from './confirm.tsx';
export { Button, Check, Field, FileButton, Form, PrintButton, TextField } from './controls.tsx';
export { useTask } from './task.tsx';
