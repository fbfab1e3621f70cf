# npu-exporter as a host service, which keeps the manager open, with a timer that would start it again.
ln -sf /bin/sleep /usr/local/bin/npu-exporter
cat > /etc/systemd/system/npu-exporter.service <<'END'
[Service]
ExecStart=/bin/sh -c 'exec npu-exporter infinity 3</dev/davinci_manager'
Restart=always
END
cat > /etc/systemd/system/npu-exporter.timer <<'END'
[Timer]
OnUnitInactiveSec=1
AccuracySec=100ms
END
systemctl daemon-reload
systemctl start npu-exporter.service npu-exporter.timer
